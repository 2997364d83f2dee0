/** A file that by its name holds credentials. No model is shown one. */
export const holdsCredentials = (file: string) =>
  /(^|\/)(\.env(\.[^/]*)?|\.npmrc|\.netrc|\.pypirc|id_(rsa|ecdsa|ed25519))$|\.(pem|key|pfx|p12)$/i.test(file);
