// Why the app could not start, as one of the causes that first.js has words for.

// `error` has a name and a message.
export async function causeOf({ name, message }, site) {
  if (name === "DownloadError") return "network";
  if (/out of memory|allocat/i.test(message)) return "memory";
  if (["CompileError", "LinkError"].includes(name)) return "refused";
  if (name === "SyntaxError") return "old";
  // Each browser has its own words for a download that broke off, so the site is asked.
  const asked = fetch(site, { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(3000) });
  return (await asked.catch(() => {}))?.ok ? "unknown" : "network";
}
