"""A screen reader's view of the game, through AT-SPI. It answers each JSON command on a line with JSON."""

import json
import sys

import pyatspi

CONTROLS = ("push button", "page tab", "check box", "slider")


def shown(node):
    """Each node that shows, from this one down."""
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from shown(child)


def nodes():
    for application in pyatspi.Registry.getDesktop(0):
        application.clearCache()
        yield from shown(application)


def box(node):
    """In the window. Qt 6.4 gets the sizes wrong if it is asked for that."""
    window = node
    while window.getRole() != pyatspi.ROLE_FRAME:
        window = window.parent
    inner, outer = (it.queryComponent().getExtents(pyatspi.DESKTOP_COORDS) for it in (node, window))
    return [inner.x - outer.x, inner.y - outer.y, inner.width, inner.height]


def describe(node):
    state = node.getState()
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "focused": state.contains(pyatspi.STATE_FOCUSED),
        "checked": state.contains(pyatspi.STATE_CHECKED),
        "enabled": state.contains(pyatspi.STATE_ENABLED),
        "box": box(node),
    }


def use(name, action, value):
    """Says whether the control was there."""
    for node in nodes():
        if node.name.startswith(name) and node.getRoleName() in CONTROLS and node.getState().contains(pyatspi.STATE_ENABLED):
            if action == "value":
                node.queryValue().currentValue = value
            else:
                actions = node.queryAction()
                names = [actions.getName(index) for index in range(actions.nActions)]
                actions.doAction(names.index(action))
            return True
    return False


for line in sys.stdin:
    command = json.loads(line)
    try:
        answer = use(*command) if command else [describe(node) for node in nodes()]
    except Exception as error:  # A node may go while it is read. The caller asks again.
        answer = str(error)
    print(json.dumps(answer), flush=True)
