"""Install what pyproject.toml cannot express: mim's resources, and the ops that mmcv-lite lacks."""

import sys
from pathlib import Path

from setuptools import Distribution, find_packages, setup

CHECKOUT = Path(__file__).parent.resolve()
EDITABLE = "editable_wheel" in sys.argv
MIM = "mmdrone/.mim"
MIM_TOOLS = "tools/train.py", "tools/test.py"


class InstallBesidePackages(Distribution().get_command_class("install_data")):  # type: ignore[misc]
    """Put `data_files` in site-packages. mim looks there for an editable install's resources too."""

    def finalize_options(self) -> None:
        super().finalize_options()
        self.install_dir = self.get_finalized_command("install").install_lib

    def run(self) -> None:
        super().run()
        if EDITABLE:  # these lead into the checkout, so that edits take effect
            Path(self.install_dir, "mmdrone_projects.pth").write_text(f"{CHECKOUT / 'projects'}\n")
            for tool in MIM_TOOLS:
                forward = f"import runpy\n\nrunpy.run_path({str(CHECKOUT / tool)!r}, run_name='__main__')\n"
                Path(self.install_dir, MIM, tool).write_text(forward)


class DistributionWithData(Distribution):
    def has_data(self) -> bool:
        """An editable install asks by this name whether to run `install_data`."""
        return True


packages = find_packages(include=["mmdrone", "mmdrone.*", "mem_yolo"])
data_files = [("mmcv", ["host/_ext.py"]), (MIM, ["model-index.yml"]), (f"{MIM}/tools", list(MIM_TOOLS))]
if not EDITABLE:
    packages.append("msg_yolo")
    data_files += [(f"mmdrone/{path.parent}", [str(path)]) for path in Path("configs").rglob("*.py")]

setup(
    packages=packages,
    package_dir={"": "."} if EDITABLE else {"msg_yolo": "projects/msg_yolo"},
    package_data={"mmdrone": ["weights/*"], "": ["*.html", "*.yaml"]},
    include_package_data=False,
    data_files=data_files,
    distclass=DistributionWithData,
    cmdclass={"install_data": InstallBesidePackages},
)
