import QtQuick
import Scriber
import Scriber.Ui

// Where a size is typed in a sketch. It stands on that size's label, and stays within its parent.
Item {
    id: sizeField

    required property Shell shell
    readonly property SizeEntry entry: shell.sizeEntry

    signal finished

    function follow(): void {
        if (field.text === entry.text)
            return;
        field.text = entry.text;
        if (!entry.isTyped)
            field.selectAll();
    }

    x: Math.round(Math.max(0, Math.min(entry.place.x - width / 2, parent.width - width)))
    y: Math.round(Math.max(0, Math.min(entry.place.y - height / 2, parent.height - height)))
    width: Math.max(84, Math.min(field.contentWidth + field.leftPadding + field.rightPadding + 8, 280))
    height: Theme.rowHeight
    visible: entry.isOpen

    Field {
        id: field

        objectName: "sizeField"
        anchors.fill: parent
        // An expression brings its own units.
        unit: /[a-df-z"]/i.test(text) ? "" : sizeField.entry.unit
        hasError: sizeField.entry.error !== ""
        Accessible.name: sizeField.entry.name
        onTextEdited: sizeField.entry.type(text)
        onCancelled: sizeField.shell.commands.press(Qt.Key_Escape, Qt.NoModifier)
        Keys.onPressed: event => {
            const isForTool = event.key === Qt.Key_Return || event.key === Qt.Key_Enter || event.key === Qt.Key_Tab;
            const isUndo = event.key === Qt.Key_Z && (event.modifiers & Qt.ControlModifier) !== 0 && !canUndo;
            event.accepted = isForTool || isUndo || (event.modifiers & Qt.AltModifier) !== 0;
            if (event.accepted)
                sizeField.shell.commands.press(event.key, event.modifiers);
        }
    }
    Surface {
        x: Math.max(-sizeField.x, Math.min(0, sizeField.parent.width - sizeField.x - width))
        y: sizeField.y + sizeField.height + height > sizeField.parent.height ? -height - 2 : sizeField.height + 2
        width: caption.width + 2 * Theme.gap
        height: caption.height + Theme.gap

        PlainText {
            id: caption

            anchors.centerIn: parent
            width: Math.min(implicitWidth, 300)
            text: sizeField.entry.error || sizeField.entry.name
            color: sizeField.entry.error ? Theme.error : Theme.quietText
            font.pixelSize: Theme.smallTextSize
            wrapMode: Text.Wrap
        }
    }
    Connections {
        target: sizeField.entry

        function onChanged(): void {
            if (sizeField.entry.isOpen)
                sizeField.follow();
            else if (field.focus)
                sizeField.finished();
        }
        function onFocusWanted(): void {
            field.forceActiveFocus();
            if (sizeField.entry.isTyped && !sizeField.entry.error)
                field.cursorPosition = field.length;
            else
                field.selectAll();
        }
    }
}
