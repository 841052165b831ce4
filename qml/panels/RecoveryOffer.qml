import QtQuick
import QtQuick.Layouts
import Scriber
import Scriber.Ui

Surface {
    id: offer

    required property Files files

    height: 48
    visible: files.recoverable !== ""
    border.color: Theme.warning

    PointerBarrier {}
    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        spacing: 2 * Theme.gap

        PlainText {
            Layout.fillWidth: true
            elide: Text.ElideMiddle
            text: qsTr("Scriber ended with unsaved work on \"%1\".").arg(offer.files.recoverable)
        }
        TextButton {
            isOn: true
            text: qsTr("Recover")
            onClicked: offer.files.recover()
        }
        TextButton {
            text: qsTr("Discard")
            onClicked: offer.files.discardRecoverable()
        }
    }
}
