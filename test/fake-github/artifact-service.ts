import { ok, type Reply } from "./rest/call.ts";
import type { Run } from "./state/automation.ts";
import type { Site } from "./state/site.ts";

const TWIRP = "/twirp/github.actions.results.api.v1.ArtifactService/";

interface Message {
  workflow_run_backend_id: string;
  workflow_job_run_backend_id: string;
  name: string;
  name_filter?: string;
  id_filter?: string;
}

/** ACTIONS_RUNTIME_TOKEN. Every job of a run has one, whatever its permissions, and can replace any artifact with it. */
export function runtimeToken(run: Run): string {
  const parts = [{ alg: "none" }, { scp: `Actions.Results:${run.id}:job` }];
  return `${parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".")}.`;
}

const refuse = (status: number, code: string, msg: string): Reply => ({ status, body: { code, msg } });

/** What @actions/artifact talks to inside a run, and the storage behind signed addresses. */
export class ArtifactService {
  private readonly blocks = new Map<string, Buffer>();

  constructor(private readonly site: Site) {}

  /** Undefined if the request is not for this service. */
  answer(url: URL, authorization: string | undefined, bytes: Buffer): Reply | undefined {
    const { pathname } = url;
    if (pathname.startsWith(TWIRP))
      return this.call(pathname.slice(TWIRP.length), authorization, JSON.parse(`${bytes}`));
    if (pathname.startsWith("/upload/")) return this.upload(url, bytes);
    if (!pathname.startsWith("/download/")) return undefined;
    const body = this.site.downloads.get(pathname);
    const type = pathname.endsWith(".zip") ? "application/zip" : "text/plain";
    return body ? { ...ok(body), headers: { "content-type": type } } : { status: 404 };
  }

  private upload({ pathname, searchParams }: URL, bytes: Buffer): Reply {
    const kind = searchParams.get("comp");
    if (kind === "block") this.blocks.set(`${pathname} ${searchParams.get("blockid")}`, bytes);
    else {
      const ids = [...bytes.toString().matchAll(/<Latest>(.*?)<\/Latest>/g)].map(([, id]) => `${pathname} ${id}`);
      this.blocks.set(pathname, Buffer.concat(ids.flatMap((id) => this.blocks.get(id) ?? [])));
    }
    return { status: 201 };
  }

  private call(method: string, authorization: string | undefined, message: Message): Reply {
    const { site } = this;
    const isAsked = (run: Run) => String(run.id) === message.workflow_run_backend_id;
    const automation = site.repositories.find((each) => each.automation.runs.some(isAsked))?.automation;
    const run = automation?.runs.find(isAsked);
    if (!automation || !run || authorization !== `Bearer ${runtimeToken(run)}`)
      return refuse(401, "unauthenticated", "the token is not for this run");

    const { name, name_filter, id_filter, workflow_run_backend_id, workflow_job_run_backend_id } = message;
    const uploadPath = `/upload/${run.id}/${Buffer.from(name ?? "").toString("hex")}`;
    const existing = run.artifacts.find((artifact) => artifact.name === name);
    if (method === "ListArtifacts") {
      const artifacts = run.artifacts
        .filter((each) => each.name === (name_filter ?? each.name) && each.id === Number(id_filter ?? each.id))
        .map(({ id, name, zip, digest, createdAt }) => ({
          database_id: String(id),
          name,
          size: String(zip.length),
          digest,
          created_at: createdAt,
          workflow_run_backend_id,
          workflow_job_run_backend_id,
        }));
      return ok({ artifacts });
    }
    if (method === "CreateArtifact") {
      if (existing)
        return refuse(409, "already_exists", "an artifact with this name already exists on the workflow run");
      return ok({ ok: true, signed_upload_url: `${site.apiUrl}${uploadPath}?sig=signature` });
    }
    const zip = this.blocks.get(uploadPath);
    if (method === "FinalizeArtifact" && zip)
      return ok({ ok: true, artifact_id: String(automation.addArtifact(run, name, zip).id) });
    if (method === "GetSignedArtifactURL" && existing)
      return ok({ signed_url: site.signedUrl("artifact.zip", existing.zip) });
    if (method === "DeleteArtifact" && existing) {
      run.artifacts.splice(run.artifacts.indexOf(existing), 1);
      return ok({ ok: true, artifact_id: String(existing.id) });
    }
    return refuse(404, "not_found", "artifact not found");
  }
}
