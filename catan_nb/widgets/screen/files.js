import { onModel } from "../board/events.js";

function saveFile(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Of several views of one widget, only the one that asked saves the file. They all get the same `widget`.
export function offerDownloads(el, model, widget, signal) {
  el.addEventListener("click", () => (widget.lastPressed = el), { signal });
  onModel(model, "msg:custom", ({ name, mime, text, base64 }) => {
    if (el !== widget.lastPressed) return;
    if (mime === "image/png") el.parentElement.querySelector("canvas").toBlob((blob) => saveFile(name, blob));
    else saveFile(name, new Blob([text ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type: mime }));
  }, signal);
}

// A file that is too large would be dropped on its way without a word, so only its size is sent.
export function sendUpload(input, model) {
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
