// What only the browser has: its languages, its storage, its address bar, and files.

const STORE = "catan_nb progress";

// A value that this browser keeps. Where storage is switched off, it lasts as long as the page.
function kept(name, fresh, make) {
  try {
    if (fresh || !localStorage.getItem(name)) localStorage.setItem(name, fresh || make());
    return localStorage.getItem(name);
  } catch {
    return (window[name] = fresh || window[name] || make());
  }
}

// The teacher's secret comes after the #, which no server sees or logs, and leaves the address at once.
function secrets() {
  const linked = location.hash.match(/^#teacher=(\w+)$/)?.[1];
  if (linked) history.replaceState(null, "", location.pathname + location.search);
  const random = () => Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  return { device: kept("catan_nb device", "", random), teacher: kept("catan_nb teacher", linked, () => "") };
}

// Tells a page that others share that somebody still has it in sight.
function sendPulses(el, model, signal) {
  const pulse = () => !document.hidden && el.querySelector("[data-pulse]") && model.send({ action: "pulse", fields: {} });
  const timer = setInterval(pulse, 5000);
  document.addEventListener("visibilitychange", pulse, { signal });
  addEventListener("catan-reconnected", () => model.send({ action: "reconnected", fields: {} }), { signal });
  signal.addEventListener("abort", () => clearInterval(timer));
}

// Tells the kernel what this browser has kept, and returns the way to keep what the kernel sends back.
function rememberProgress(model, signal) {
  const read = () => {
    try {
      return localStorage.getItem(STORE) ?? "";
    } catch {
      return ""; // storage is switched off; the lessons work without it
    }
  };
  let known;
  const address = document.body.dataset.voila === undefined ? "" : location.origin + location.pathname;
  const greet = () =>
    model.send({ action: "hello", fields: { stored: (known = read()), languages: navigator.languages.join(","), address, ...secrets() } });
  greet();
  // Catch up on coming back from another tab, or the next entry here would replace that tab's newer ones.
  addEventListener("focus", () => read() !== known && greet(), { signal });
  addEventListener("hashchange", greet, { signal }); // a teacher's link, pasted into a tab that has the app open
  return function keep() {
    // Another tab has written since: the kernel merges that first, and sends the sum.
    if (read() !== known) return greet();
    try {
      localStorage.setItem(STORE, model.get("progress"));
      known = read();
    } catch {
      // full or switched off
    }
  };
}

const PLACES = ["page", "lesson", "quiz", "game", "join", "class", "present"];
let pressedSinceArrival = false; // or Back would lead to an address that only leads on again
let knownQuery = location.search;

function followBackButton(model, signal) {
  if (document.body.dataset.voila === undefined) return;
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (pressedSinceArrival = true), { capture: true, signal });
  addEventListener("popstate", () => {
    if (location.search === knownQuery) return;
    pressedSinceArrival = false;
    knownQuery = location.search;
    model.send({ action: "follow", fields: Object.fromEntries(new URLSearchParams(location.search)) });
  }, { signal });
}

function followAddress(el) {
  if (document.body.dataset.voila === undefined) return;
  const bar = el.querySelector("[data-address]");
  if (!bar) return;
  const url = new URL(location.href);
  for (const [name, value] of Object.entries(JSON.parse(bar.dataset.address))) {
    if (value) url.searchParams.set(name, value);
    else url.searchParams.delete(name);
  }
  const elsewhere = PLACES.some((name) => url.searchParams.get(name) !== new URLSearchParams(location.search).get(name));
  if (url.href !== location.href) history[elsewhere && pressedSinceArrival ? "pushState" : "replaceState"](null, "", url);
  knownQuery = location.search;
  if (document.title === bar.dataset.title && document.documentElement.classList.contains("cn-own-page")) return;
  // Only on a change: touching the root makes the browser work out every style again.
  document.documentElement.classList.add("cn-own-page");
  document.documentElement.lang = bar.lang;
  document.title = bar.dataset.title;
}

function saveFile(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

let lastPressedPanel; // of several views of one widget, only the one that asked saves the file

function offerDownloads(el, model, signal) {
  el.addEventListener("click", () => (lastPressedPanel = el), { signal });
  const download = ({ name, mime, text }) => {
    if (el !== lastPressedPanel) return;
    if (mime === "image/png") el.parentElement.querySelector("canvas").toBlob((blob) => saveFile(name, blob));
    else saveFile(name, new Blob([text], { type: mime }));
  };
  model.on("msg:custom", download);
  signal.addEventListener("abort", () => model.off("msg:custom", download));
}

// A file that is too large would be dropped on its way without a word, so only its size is sent.
function sendUpload(input, model) {
  const [file] = input.files;
  if (!file) return;
  const send = (data) => model.send({ action: input.dataset.upload, fields: { name: file.name, size: file.size, data } });
  if (file.size > input.dataset.most) send("");
  else {
    const reader = Object.assign(new FileReader(), { onloadend: () => send(reader.result?.split(",")[1] ?? "") });
    reader.readAsDataURL(file);
  }
  input.value = ""; // so that the same file, mended, can be picked again
}
