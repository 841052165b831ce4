import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Scriber

T.MenuItem {
    id: item

    property bool startsSection: false
    property string iconName
    property string keys

    topInset: startsSection ? 2 * Theme.gap + 1 : 0
    topPadding: topInset
    leftPadding: Theme.gap
    rightPadding: 2 * Theme.gap
    implicitHeight: Theme.rowHeight + topInset
    hoverEnabled: true
    Accessible.name: text

    background: Rectangle {
        radius: Theme.radius
        color: item.highlighted ? Theme.hover : "transparent"

        Rectangle {
            y: -Theme.gap - 1
            width: parent.width
            height: 1
            visible: item.startsSection
            color: Theme.line
        }
    }
    contentItem: RowLayout {
        spacing: 2 * Theme.gap

        Icon {
            Layout.preferredWidth: size
            name: item.iconName
        }
        PlainText {
            Layout.fillWidth: true
            text: item.text
            elide: Text.ElideMiddle
        }
        PlainText {
            text: item.keys
            color: enabled ? Theme.quietText : Theme.disabledText
        }
        Icon {
            visible: item.subMenu !== null
            name: "folded"
        }
    }
}
