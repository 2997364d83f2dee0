import { createWriteStream } from "node:fs";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import yauzl from "yauzl";
import { InputError, messageOf } from "../../contract/errors.ts";
import { checkSize } from "../../stages/saved-size.ts";

const maxFiles = 100;

/**
 * Unpacks a flat zip. The sizes that it declares are checked before anything is written, and yauzl stops at an entry
 * that outgrows its own, as it does at a name that leads out of `folder`.
 */
export async function unzip(name: string, file: string, folder: string): Promise<void> {
  let zip: yauzl.ZipFile | undefined;
  try {
    zip = await yauzl.openPromise(file, { autoClose: false });
    if (zip.entryCount > maxFiles) {
      throw new InputError(`${name} has ${zip.entryCount} files, and the limit is ${maxFiles}.`);
    }
    const entries: yauzl.Entry[] = [];
    for await (const entry of zip.eachEntry()) entries.push(entry);
    const bytes = entries.reduce((sum, { uncompressedSize }) => sum + uncompressedSize, 0);
    checkSize(`${name}, unpacked,`, bytes);
    for (const entry of entries) {
      await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(join(folder, entry.fileName)));
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(`${name} cannot be unpacked: ${messageOf(error)}`);
  } finally {
    zip?.close();
  }
}
