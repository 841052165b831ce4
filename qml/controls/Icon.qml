import QtQuick
import Scriber

Image {
    required property string name
    property color color: enabled ? Theme.text : Theme.disabledText
    property int size: 16

    source: name ? "image://icons/" + name + "/" + String(color).slice(1) : ""
    sourceSize.width: size
    sourceSize.height: size
    fillMode: Image.PreserveAspectFit
}
