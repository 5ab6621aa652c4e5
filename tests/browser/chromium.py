"""Finds a Chromium for the tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys

# The shell is Chromium without its window, whose toolbar costs two seconds of CPU in each test.
PACKAGES = ("chromium-headless-shell", "fonts-dejavu-core", "fonts-liberation")


def installed():
    """None leaves it to Playwright's own download."""
    names = (os.environ.get("CHROMIUM", ""), PACKAGES[0], "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def install():
    if shutil.which("apt-get") and os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=True)
        subprocess.run(["apt-get", "install", "-y", "-qq", "--no-install-recommends", *PACKAGES], check=True)
    else:
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__" and not installed():
    install()
