import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

// Floats over the view, so that nothing moves when it comes and goes.
Surface {
    id: banner

    required property Status status
    readonly property color tone: status.bannerIsError ? Theme.error : Theme.warning

    height: content.implicitHeight + 4 * Theme.gap
    visible: status.banner !== ""
    border.color: tone
    Accessible.role: Accessible.AlertMessage
    Accessible.name: status.banner

    PointerBarrier {}
    RowLayout {
        id: content
        anchors.fill: parent
        anchors.margins: 2 * Theme.gap
        spacing: 2 * Theme.gap

        Icon {
            Layout.alignment: Qt.AlignTop
            Layout.margins: Theme.gap
            name: "warning"
            color: banner.tone
        }
        Flickable {
            Layout.fillWidth: true
            implicitHeight: Math.min(contentHeight, 120)
            contentHeight: message.implicitHeight
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            T.ScrollBar.vertical: ThinScrollBar {}

            PlainText {
                id: message
                width: parent.width - Theme.padding
                text: banner.status.banner
                wrapMode: Text.Wrap
                elide: Text.ElideNone
            }
        }
        IconButton {
            Layout.alignment: Qt.AlignTop
            iconName: "copy"
            text: qsTr("Copy")
            onClicked: banner.status.copyBanner()
        }
        IconButton {
            Layout.alignment: Qt.AlignTop
            iconName: "close"
            text: qsTr("Dismiss")
            onClicked: banner.status.dismissBanner()
        }
    }
}
