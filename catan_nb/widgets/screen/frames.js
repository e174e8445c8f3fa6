// Puts the kernel's frames together: markup from its patches, and the board's commands from their drawings.

const SEAM = "><"; // as in patch.py

// Each of a widget's views calls this for each frame, and they share what it keeps in `widget`.
// `number` and `markup` are those of the last frame that could be read. While `behind`, a whole one is needed.
export function catchUp(model, widget) {
  const shown = (widget[model.get("canvas")] ??= { number: 0, markup: "", drawings: {} });
  const frame = model.get("frame");
  if (frame === shown.last) return shown;
  shown.last = frame;
  const next = frame.number === shown.number + 1;
  if (frame.patch && !next) return Object.assign(shown, { behind: true });
  if (frame.patch) {
    const old = shown.markup.split(SEAM);
    shown.markup = frame.patch.flatMap((part) => (Array.isArray(part) ? old.slice(part[0], part[0] + part[1]) : part)).join(SEAM);
  } else {
    // A notebook that reconnects fetches the markup by itself, but not what was drawn meanwhile.
    shown.behind = frame.fetched === true && shown.number > 0 && (shown.behind || frame.number !== shown.number);
    shown.markup = frame.markup ?? "";
  }
  shown.number = frame.number;
  if (frame.board) draw(model, shown, frame.board);
  return shown;
}

// A number among the commands stands for a drawing that was sent once.
function draw(model, shown, board) {
  const { fresh, drawings, commands } = JSON.parse(board);
  shown.drawings = Object.assign(fresh ? {} : shown.drawings, drawings);
  const spell = (parts) => parts?.flatMap((part) => (Array.isArray(part) ? [part] : spell(shown.drawings[part])));
  const batch = spell(commands);
  if (batch.includes(undefined)) return void (shown.behind = true);
  // The message that ipycanvas would have had from the kernel.
  const bytes = new TextEncoder().encode(JSON.stringify(batch));
  const message = [{ shape: [bytes.length], dtype: "uint8" }, [new DataView(bytes.buffer)]];
  shown.canvas ??= model.widget_manager.get_model(model.get("canvas"));
  shown.canvas.then((manager) => manager.trigger("msg:custom", ...message));
}
