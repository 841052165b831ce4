import QtQuick
import QtQuick.Layouts
import Scriber
import Scriber.Ui

// Plays and scrubs the exploded view that is shown.
Surface {
    id: bar

    required property Player player

    height: Theme.toolbarHeight
    visible: player.name !== ""

    PointerBarrier {}

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 2 * Theme.gap
        anchors.rightMargin: 2 * Theme.gap
        spacing: Theme.padding

        IconButton {
            iconName: bar.player.isPlaying ? "pause" : "play"
            text: qsTr("Play or pause   Space")
            onClicked: bar.player.togglePlaying()
        }

        PlainText {
            Layout.maximumWidth: bar.width / 3
            text: bar.player.name
            maximumLineCount: 1
        }

        MouseArea {
            id: track

            objectName: "scrubber"
            Layout.fillWidth: true
            Layout.fillHeight: true
            onPressed: mouse => bar.player.progress = mouse.x / width
            onPositionChanged: mouse => bar.player.progress = mouse.x / width
            activeFocusOnTab: true
            Keys.onLeftPressed: bar.player.progress -= 0.05
            Keys.onRightPressed: bar.player.progress += 0.05
            Accessible.role: Accessible.Slider
            Accessible.name: qsTr("How far it is exploded")

            FocusRing {
                anchors.margins: Theme.gap
            }

            Rectangle {
                anchors.verticalCenter: parent.verticalCenter
                width: track.width
                height: Theme.gap
                radius: 2
                color: Theme.sunken
            }

            Rectangle {
                x: bar.player.progress * track.width - width / 2
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.padding
                height: width
                radius: width / 2
                color: Theme.text
            }
        }

        IconButton {
            iconName: "close"
            text: qsTr("Leave the exploded view")
            onClicked: bar.player.leave()
        }
    }
}
