"""A desktop's screen saver service, which prints each call that it gets."""

from gi.repository import Gio, GLib

NAME = "org.freedesktop.ScreenSaver"
INTERFACE = f"""<node><interface name="{NAME}">
  <method name="Inhibit"><arg type="s"/><arg type="s"/><arg type="u" direction="out"/></method>
  <method name="UnInhibit"><arg type="u"/></method>
</interface></node>"""


def answer(_bus, _sender, _path, _interface, method, arguments, call):
    print(method, arguments[0], flush=True)
    call.return_value(GLib.Variant("(u)", (42,)) if method == "Inhibit" else None)


bus = Gio.bus_get_sync(Gio.BusType.SESSION)
bus.register_object("/org/freedesktop/ScreenSaver", Gio.DBusNodeInfo.new_for_xml(INTERFACE).interfaces[0], answer)
Gio.bus_own_name_on_connection(bus, NAME, Gio.BusNameOwnerFlags.NONE, lambda *_: print("ready", flush=True), None)
GLib.MainLoop().run()
