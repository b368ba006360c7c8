import QtQuick

// Repeats over a list that is replaced often, without making the delegates again.
// A delegate reads kept[index], which stays valid while it waits to be removed.
Repeater {
    required property var items
    property var kept: []

    onItemsChanged: {
        kept = items.concat(kept.slice(items.length));
        model = items.length;
    }
}
