pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Scriber
import Scriber.Ui

Field {
    id: field

    required property Finder finder
    required property string unitSymbol

    signal finished

    objectName: "find"
    leftPadding: 24
    placeholderText: qsTr("Find a name, or: %1").arg("holes where diameter < " + (unitSymbol === "in" ? "0.25 in" : "5 mm"))
    text: finder.text
    hasError: activeFocus && finder.isFaulty
    activeFocusOnTab: false
    onTextEdited: finder.text = text
    onActiveFocusChanged: finder.isActive = activeFocus
    onCancelled: finished()
    Keys.onTabPressed: finder.complete(0)
    Keys.onReturnPressed: event => finder.select(event.modifiers)
    Keys.onEnterPressed: event => finder.select(event.modifiers)

    Icon {
        x: 6
        anchors.verticalCenter: parent.verticalCenter
        name: "search"
        size: 14
        color: Theme.quietText
    }

    Connections {
        target: field.finder

        function onFocusWanted(): void {
            field.forceActiveFocus();
            field.selectAll();
        }

        function onFinished(): void {
            field.finished();
        }
    }

    T.Popup {
        y: field.height + Theme.gap
        width: field.width
        implicitHeight: implicitContentHeight + topPadding + bottomPadding
        padding: 2 * Theme.gap
        visible: field.activeFocus
        closePolicy: T.Popup.NoAutoClose
        background: Surface {}

        contentItem: Column {
            spacing: 2 * Theme.gap

            PlainText {
                objectName: "findMessage"
                width: parent.width
                visible: text !== ""
                text: field.finder.message
                color: field.finder.isFaulty ? Theme.error : Theme.text
                wrapMode: Text.Wrap
            }

            Flow {
                width: parent.width
                spacing: Theme.gap
                visible: field.finder.completions.count > 0

                Repeater {
                    model: field.finder.completions

                    TextButton {
                        required property int index
                        required property string word

                        text: word
                        onClicked: field.finder.complete(index)
                    }
                }
            }

            Row {
                spacing: Theme.gap
                visible: field.finder.isComplete

                TextButton {
                    isOn: true
                    text: qsTr("Select")
                    onClicked: field.finder.select(Qt.NoModifier)
                }

                TextButton {
                    text: qsTr("Save as a Set")
                    onClicked: field.finder.saveAsSet()
                }
            }
        }
    }
}
