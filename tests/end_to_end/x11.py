"""Asks the X server what no common tool tells.

    x11.py pointer       prints "hidden" or "shown"
    x11.py idle          prints the milliseconds since the user was last there
    x11.py row WINDOW Y  prints that row of the window's pixels
    x11.py chord CODE... presses those keys together, and unlike xdotool leaves the active layout alone
"""

import ctypes
import sys
from ctypes import POINTER, c_int, c_short, c_ulong, c_ushort, c_void_p

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = c_void_p
x11.XDefaultRootWindow.restype = x11.XGetPixel.restype = c_ulong
display = c_void_p(x11.XOpenDisplay(None))


class Cursor(ctypes.Structure):
    _fields_ = [
        ("place", c_short * 2), ("size", c_ushort * 2), ("hot_spot", c_ushort * 2),
        ("serial", c_ulong), ("pixels", POINTER(c_ulong)),
    ]


class SaverInfo(ctypes.Structure):
    _fields_ = [
        ("window", c_ulong), ("state", c_int), ("kind", c_int),
        ("since", c_ulong), ("idle", c_ulong), ("events", c_ulong),
    ]


def pointer():
    fixes = ctypes.CDLL("libXfixes.so.3")
    fixes.XFixesGetCursorImage.restype = POINTER(Cursor)
    cursor = fixes.XFixesGetCursorImage(display).contents
    pixels = cursor.pixels[: cursor.size[0] * cursor.size[1]]
    return "shown" if any(pixel & 0xFF000000 for pixel in pixels) else "hidden"


def idle():
    info, root = SaverInfo(), c_ulong(x11.XDefaultRootWindow(display))
    ctypes.CDLL("libXss.so.1").XScreenSaverQueryInfo(display, root, ctypes.byref(info))
    return info.idle


def row(window, y):
    window, root, geometry = c_ulong(int(window)), c_ulong(), [c_int() for _ in range(6)]
    x11.XGetGeometry(display, window, ctypes.byref(root), *map(ctypes.byref, geometry))
    width, all_planes, by_pixel = geometry[2].value, c_ulong(-1), 2
    image = c_void_p(x11.XGetImage(display, window, 0, int(y), width, 1, all_planes, by_pixel))
    return " ".join(f"{x11.XGetPixel(image, x, 0) & 0xFFFFFF:06x}" for x in range(width))


def chord(*codes):
    for is_down in (1, 0):
        for code in codes:
            ctypes.CDLL("libXtst.so.6").XTestFakeKeyEvent(display, int(code), is_down, c_ulong(20))
    return x11.XSync(display, 0)


print({"chord": chord, "pointer": pointer, "idle": idle, "row": row}[sys.argv[1]](*sys.argv[2:]))
