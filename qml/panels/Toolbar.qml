import QtQuick
import Scriber
import Scriber.Ui

Rectangle {
    id: toolbar

    required property Commands commands
    required property bool isSketching

    implicitHeight: Theme.toolbarHeight
    color: Theme.bar
    Accessible.role: Accessible.ToolBar

    Rectangle {
        y: toolbar.height - 1
        width: toolbar.width
        height: 1
        color: Theme.line
    }
    ButtonFlow {
        x: 2 * Theme.gap
        y: 3
        width: always.x - x - Theme.padding
        visible: !toolbar.isSketching
        buttons: toolbar.commands.list("toolbar")
    }
    CommandButton {
        id: finish

        objectName: "finishSketch"
        x: 2 * Theme.gap
        y: 3
        visible: toolbar.isSketching
        command: toolbar.commands.find("sketch.finish")
    }
    // Its buttons are made when they are first needed.
    ButtonFlow {
        x: finish.x + finish.width
        y: 3
        width: always.x - x - Theme.padding
        visible: toolbar.isSketching
        buttons: null
        onVisibleChanged: if (toolbar.isSketching) buttons = toolbar.commands.list("sketchToolbar")
    }
    Row {
        id: always
        x: toolbar.width - width - 2 * Theme.gap
        y: 3
        spacing: 2

        CommandButton { command: toolbar.commands.find("help.palette") }
        CommandButton { command: toolbar.commands.find("view.outliner") }
        CommandButton { command: toolbar.commands.find("view.console") }
        CommandButton { command: toolbar.commands.find("view.inspector") }
    }
}
