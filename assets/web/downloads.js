// Counts what arrives, for the opening screen, on the page and in the worker alike.

const failedDownload = (message) => Object.assign(new Error(message), { name: "DownloadError" });

// `fetch` and `import` fail with a TypeError when a file does not come.
export const downloaded = (promise) =>
  promise.catch((error) => {
    throw error instanceof TypeError ? failedDownload(error.message) : error;
  });

// `onBytes(url, count)` hears of each piece of a counted file.
export function countingFetch(onBytes) {
  const fetchAsUsual = fetch.bind(globalThis);

  async function count(url, body) {
    const reader = body.getReader();
    for (let total = 0, piece; !(piece = await reader.read()).done; )
      onBytes(url, (total += piece.value.length));
  }

  return async (url) => {
    const response = await downloaded(fetchAsUsual(url));
    if (!response.ok) throw failedDownload(`${response.status} for ${url}`);
    // A copy is counted, because a browser keeps its compiled WebAssembly only for the original.
    count(url, response.clone().body).catch(() => {});
    const headers = { "Content-Type": "application/wasm" };
    const isMistyped =
      url.endsWith(".wasm") && response.headers.get("Content-Type") !== headers["Content-Type"];
    return isMistyped ? new Response(response.body, { headers }) : response;
  };
}

// Libraries fetch their own files. `answer(url)` may give them a response in place of that.
export function answerFetches(answer) {
  const fetchAsUsual = fetch.bind(globalThis);
  globalThis.fetch = (url, ...rest) => answer(String(url), fetchAsUsual) ?? fetchAsUsual(url, ...rest);
}
