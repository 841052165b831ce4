import QtQuick
import Scriber

// A field that shows `value` until the user enters another. An empty value means that the selected objects differ.
Field {
    id: field

    required property string value
    property bool isEnteredByMouse: false
    property bool isEdited: false

    signal entered(entry: string)

    function revert(): void {
        isEdited = false;
        text = value;
        cursorPosition = 0;
    }

    placeholderText: qsTr("Mixed")
    Component.onCompleted: revert()
    onValueChanged: revert()
    onHasErrorChanged: if (!hasError && !activeFocus) revert()
    onTextEdited: isEdited = true
    onCancelled: revert()
    onEditingFinished: {
        if (!isEdited)
            return;
        isEdited = false;
        entered(text);
    }
    // Entering the field selects its value, ready to be typed over.
    onActiveFocusChanged: {
        isEnteredByMouse = activeFocus && focusReason === Qt.MouseFocusReason;
        if (activeFocus)
            selectAll();
    }
    onReleased: {
        if (isEnteredByMouse && selectedText === "")
            selectAll();
        isEnteredByMouse = false;
    }
}
