// anywidget gives a widget two seconds to start, and then leaves it dead. A busy tablet can take longer.
if (window.AbortSignal?.timeout) {
  const timeout = AbortSignal.timeout.bind(AbortSignal);
  AbortSignal.timeout = (milliseconds) => timeout(milliseconds === 2000 ? 600_000 : milliseconds);
}
