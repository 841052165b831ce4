import QtQuick
import QtQuick.Layouts
import Scriber
import Scriber.Ui

ColumnLayout {
    id: row

    required property Inspector inspector
    required property int index
    required property string label
    required property string value
    required property string error

    signal dismissed

    spacing: Theme.gap
    onValueChanged: field.text = value
    onErrorChanged: if (error === "" && !field.activeFocus) field.text = value

    RowLayout {
        PlainText {
            Layout.fillWidth: true
            text: row.label
            color: Theme.quietText
        }
        Field {
            id: field

            property bool isEnteredByMouse: false

            objectName: "dimension"
            Layout.preferredWidth: 112
            horizontalAlignment: TextInput.AlignRight
            unit: "mm"
            text: row.value
            hasError: row.error !== ""
            Accessible.name: row.label
            // Entering the field selects its number, ready to be typed over.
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
            onEditingFinished: if (text !== row.value || hasError) row.inspector.editDimension(row.index, text)
            onCancelled: {
                text = row.value;
                row.inspector.clearError();
                row.dismissed();
            }
        }
    }
    PlainText {
        Layout.fillWidth: true
        visible: row.error !== ""
        text: row.error
        color: Theme.error
        wrapMode: Text.Wrap
        font.pixelSize: Theme.smallTextSize
    }
}
