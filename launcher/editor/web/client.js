// Calls to the server; api.d.ts is the contract.

/** @typedef {import("./api.d.ts").Routes} Routes */

// The token leaves the address bar, so that no screenshot or bookmark has it.
function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return false;
  sessionStorage.setItem("token", token);
  history.replaceState(null, "", location.pathname);
  return true;
}
takeToken();
addEventListener("hashchange", () => takeToken() && location.reload());

export class Failure extends Error {
  /** @param {string} message @param {number} status 0 if the server did not answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * @template {keyof Routes} Name
 * @param {Name} name
 * @param {Routes[Name]["request"]} request
 * @returns {Promise<Routes[Name]["response"]>}
 */
export async function call(name, request) {
  const response = await fetch(`api/${name}`, {
    method: "POST",
    headers: {
      Authorization: `Bearer ${sessionStorage.getItem("token")}`,
      "Content-Type": "application/json",
    },
    body: JSON.stringify(request),
  }).catch(() => {
    throw new Failure("The editor does not answer. Is `stashbase agent ui` still running?", 0);
  });
  const body = await response.json();
  if (!response.ok) throw new Failure(body.error, response.status);
  return body;
}

// This module runs before the others have arrived, so the server reads the profile meanwhile.
// It is the one of before a reload, if it still opens, or else the command line's.
const chosen = sessionStorage.getItem("profile");
export const firstProfile = chosen
  ? call("profile", { profile: chosen }).catch(() => call("profile", {}))
  : call("profile", {});

// app.js shows the failure.
firstProfile.catch(() => {});
