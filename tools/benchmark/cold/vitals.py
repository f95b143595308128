"""What a process knows of itself. It imports little, since whatever it imports is measured too."""

import sys
import time


def age() -> list[float]:
    """The CPU seconds since it started, and the time of day."""
    return [time.process_time(), time.time()]


def peak_bytes() -> int:
    if sys.platform == "linux":
        return _status("VmHWM")  # getrusage would count the parent's peak too
    elif sys.platform == "win32":  # noqa: RET505, for mypy
        import psutil

        return int(psutil.Process().memory_info().peak_wset)
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def resident_bytes() -> int:
    if sys.platform == "linux":
        return _status("VmRSS")
    else:  # noqa: RET505
        import psutil

        return int(psutil.Process().memory_info().rss)


def _status(name: str) -> int:
    with open("/proc/self/status") as lines:  # noqa: PTH123
        return next(int(line.split()[1]) * 1024 for line in lines if line.startswith(name))
