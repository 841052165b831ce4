import QtQuick
import Scriber

// A field that shows `value` until the user enters another. An empty value means that the selected objects differ.
Field {
    id: field

    required property string value
    property bool isEnteredByMouse: false
    property bool isEdited: false
    // A live field enters its text at each key, and must not have it rewritten meanwhile.
    property bool isLive: false
    property bool isEntering: false

    signal entered(entry: string)

    function revert(): void {
        isEdited = false;
        text = value;
        cursorPosition = 0;
    }

    Component.onCompleted: revert()
    onValueChanged: if (!isEntering) revert()
    onHasErrorChanged: if (!hasError && !activeFocus) revert()
    onTextEdited: {
        isEdited = !isLive;
        isEntering = isLive;
        if (isLive)
            entered(text);
        isEntering = false;
    }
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
