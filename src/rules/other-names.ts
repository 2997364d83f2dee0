/** Azure's guidelines state some requirements under several ids. Each of these leads to the rule that covers it. */
export const otherNames: Readonly<Record<string, string>> = {
  "ARM-OPERATIONS": "RPC-Operations-V1",
  "ARM-OPERATIONS-TAG": "RPC-Operations-V1-TAG",
  "ARM-VERSION-CATALOG": "RPC-LIST-VERSIONS",
  PLCY006: "WHATIF-004",
  PLCY007: "RPC-Get-V1-05",
  "RPC-Async-V1-01": "RPC-Put-V1-11",
  "RPC-POST-V1-03": "RPC-POST-V1-02",
  "RPC-POST-V1-07": "RPC-POST-V1-01",
  "RPC-Uri-V1-03": "RPC-Put-V1-06",
  TD002: "RPC-Put-V1-20",
  TD003: "PREFLIGHT-001",
  "WHATIF-002": "OAPI022",
  "WHATIF-005": "OAPI018",
};
