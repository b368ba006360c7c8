import QtQuick
import QtQuick.Dialogs
import Gambade

// The desktop's file dialog or, where it offers none, Qt's own.
BaseDialog {
    id: dialog

    readonly property FilesView files: Shell.scenes.files

    dismisses: false
    takesKeys: true
    Component.onCompleted: {
        if (files.saves) {
            chooser.selectedFile = files.file;
        }
        chooser.open();
    }

    FileDialog {
        id: chooser
        title: dialog.page.title
        fileMode: dialog.files.saves ? FileDialog.SaveFile : FileDialog.OpenFile
        acceptLabel: dialog.files.acceptLabel
        rejectLabel: dialog.files.rejectLabel
        currentFolder: dialog.files.folder
        nameFilters: [dialog.files.filter]
        onAccepted: Shell.chooseFile(selectedFile)
        onRejected: Shell.dismiss()
    }
}
