// Voila calls this while a slow cell runs.
window.voila_heartbeat = () => {};

(() => {
  const page = document.getElementById("catan-page");
  const loading = document.getElementById("catan-loading");
  const offline = document.getElementById("catan-offline");

  // Voila's own signal comes before the widget does, which would leave a blank page in between.
  new MutationObserver((changes, observer) => {
    if ("failed" in loading.dataset || !page.querySelector(".jp-OutputArea-output > *")) return;
    observer.disconnect();
    loading.remove();
    watchConnection();
  }).observe(page, { childList: true, subtree: true });

  // Without this, a page whose server has gone looks well and ignores every click.
  function watchConnection() {
    let misses = 0;
    setInterval(() => {
      const kernel = window.jupyterapp?.widgetManager?.kernel;
      misses = kernel && kernel.connectionStatus !== "connected" ? misses + 1 : 0;
      offline.hidden = misses < 3;
    }, 1000);
  }
})();
