(() => {
  const server = document.currentScript.dataset.server;
  const page = document.getElementById("catan-page");
  const loading = document.getElementById("catan-loading");
  const offline = document.getElementById("catan-offline");

  const ASK_EVERY = 3; // seconds
  const SETTLED_AFTER = 10; // seconds of good health, after which earlier reloads are forgotten
  const LEAVING_TAKES = 30; // seconds
  const MOST_RELOADS = 3;
  const NO_KERNEL = "0-0-0-0-0";
  let saidGoodbye = 0; // when
  let heardAt = 0; // when the kernel last said anything
  let kernel, restarted, dropped;

  function listenToKernel() {
    if (kernel || loading.isConnected || !(kernel = window.jupyterapp?.widgetManager?.kernel)) return;
    kernel.iopubMessage.connect(() => (heardAt = Date.now()));
    kernel.statusChanged.connect((_, status) => (restarted ||= /restarting|dead/.test(status)));
    kernel.connectionStatusChanged.connect((_, status) => {
      if (status !== "connected") dropped = true;
      else dispatchEvent(new Event("catan-reconnected")); // the app asks for what it may have missed
    });
  }

  // Voila's own signal comes before the widget does, which would leave a blank page in between.
  new MutationObserver((changes, observer) => {
    if ("failed" in loading.dataset || !page.querySelector(".jp-OutputArea-output > *")) return;
    observer.disconnect();
    loading.remove();
    listenToKernel();
  }).observe(page, { childList: true, subtree: true });

  const xsrf = () => document.cookie.match(/\b_xsrf=([^;]*)/)?.[1] ?? "";
  const kernelId = () => JSON.parse(document.getElementById("jupyter-config-data")?.textContent ?? "{}").kernelId ?? NO_KERNEL;

  // The count of reloads in a row has to outlast each of them, also where storage is switched off.
  const reloads = () => Number(window.name.match(/^catan reloads (\d+)$/)?.[1] ?? 0);
  const countReloads = (count) => (window.name = `catan reloads ${count}`);

  async function askServer() {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 10_000);
    const options = { cache: "no-store", headers: { "X-XSRFToken": xsrf() }, signal: stop.signal };
    const answer = await fetch(`${server}api/kernels/${kernelId()}?no_track_activity=1`, options).catch(() => null);
    return answer?.ok ? "alive" : [403, 404].includes(answer?.status) ? "gone" : "silent";
  }

  function startAgain() {
    if (reloads() < MOST_RELOADS) {
      countReloads(reloads() + 1);
      location.reload();
    } else if (loading.isConnected) loading.dataset.failed = "";
    else offline.hidden = false;
  }

  // Without this, a page whose kernel or server has gone looks well and ignores every click.
  async function watch() {
    let misses = 0, healthy = 0;
    for (let second = 1; !("failed" in loading.dataset); second++) {
      await new Promise((done) => setTimeout(done, 1000));
      // A tab that nobody looks at can wait for its new kernel.
      if (document.hidden) continue;
      listenToKernel();
      misses = kernel && kernel.connectionStatus !== "connected" ? misses + 1 : 0;
      offline.toggleAttribute("hidden", misses < 2); // assigning would cost a frame every second
      healthy = kernel && !misses ? healthy + 1 : 0;
      if (healthy === SETTLED_AFTER) countReloads(0);
      // A kernel that is talking need not be asked about.
      const well = healthy > SETTLED_AFTER && !dropped && !restarted && Date.now() - heardAt < ASK_EVERY * 1000;
      if (well || second % ASK_EVERY) continue;

      const wasWhole = document.readyState !== "loading"; // until then we may not know our kernel
      const state = await askServer();
      // Leaving ends the kernel at once, and a reload now would cancel the way to a slow page.
      if (state === "silent" || Date.now() - saidGoodbye < LEAVING_TAKES * 1000) continue;
      // A game may have moved on unheard, and is in the store. Other pages could lose what was entered.
      const stale = dropped && new URLSearchParams(location.search).has("game");
      // On a busy device the output can ask for its widget a moment too early, and never asks again.
      const tooEarly = loading.isConnected && page.querySelector(".jp-OutputArea-output")?.textContent.includes("model not found");
      const gone = state === "gone" && wasWhole;
      if (gone || restarted || stale || tooEarly || (await catanLoadingWasCut())) return startAgain();
      if (kernel?.connectionStatus === "disconnected") kernel.reconnect().catch(() => {});
      dropped = misses > 0;
    }
  }
  watch();

  // Voila ends the kernel on beforeunload, which phones seldom send.
  addEventListener("beforeunload", () => (saidGoodbye = Date.now()));
  addEventListener("pageshow", () => (saidGoodbye = 0));
  addEventListener("pagehide", () => {
    if (!saidGoodbye) navigator.sendBeacon(`${server}voila/api/shutdown/${kernelId()}`, new URLSearchParams({ _xsrf: xsrf() }));
  });
})();
