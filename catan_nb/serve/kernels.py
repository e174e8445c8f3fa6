"""Kernels run the Python that runs the server."""

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager


class OwnPython(KernelSpecManager):
    """Ignores installed kernelspecs: a user's own `python3` may well be a Python without this package."""

    def _kernel_dirs_default(self) -> list[str]:
        # With nowhere to look, Jupyter falls back on ipykernel under `sys.executable`.
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # Or each visit prints a warning that the kernel's sockets, all on loopback, are not encrypted.
        spec.argv = [*spec.argv, "--IPKernelApp.log_level=ERROR"]
        return spec
