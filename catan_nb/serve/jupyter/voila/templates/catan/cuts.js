// Voila asks for nothing twice, so a page that loses the network while it loads would wait for ever.
// This tells page.js, once the server answers again, whether loading has to start over.
window.catanLoadingWasCut = (() => {
  const STUCK_AFTER = 10; // times asked, with nothing loaded in between
  const loading = document.getElementById("catan-loading");
  const missed = new Set();
  let cut = false, idle = 0, cellsRun = false;

  // Voila calls this while a slow cell runs. A page that is cut off there stays "loading" for good.
  window.voila_heartbeat = () => ([cellsRun, idle] = [true, 0]);
  const fetchingScript = () => document.readyState === "loading" && (!cellsRun || document.getElementById("jupyter-config-data"));

  addEventListener("error", ({ target }) => {
    const address = target.src ?? target.href;
    if (loading.isConnected && target.matches?.("script, link") && address?.startsWith(location.origin)) missed.add(address);
  }, true);

  const plainFetch = window.fetch.bind(window);
  window.fetch = (...request) =>
    plainFetch(...request).catch((error) => {
      cut ||= loading.isConnected && error.name !== "AbortError"; // a slow link is not a cut one
      throw error;
    });

  new PerformanceObserver((found) => {
    if (found.getEntries().some(({ name }) => !name.includes("no_track_activity"))) idle = 0;
  }).observe({ type: "resource" });

  return async () => {
    for (const address of missed) {
      const answer = await plainFetch(address).catch(() => null);
      if (answer?.ok) return true;
      if (answer?.status < 500) missed.delete(address); // it is not there, and a reload would not help
    }
    return cut || (loading.isConnected && !fetchingScript() && ++idle > STUCK_AFTER);
  };
})();
