// Runs before the other modules have arrived, so that the server reads the profile meanwhile.
import { call } from "./client.js";

// The profile of before a reload, if it still opens, or else the command line's.
const chosen = sessionStorage.getItem("profile");
export const firstProfile = chosen
  ? call("profile", { profile: chosen }).catch(() => call("profile", {}))
  : call("profile", {});

// app.js shows the failure.
firstProfile.catch(() => {});
