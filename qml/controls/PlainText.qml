import QtQuick
import Scriber

// All text goes through this, so that a name which looks like markup shows as it was typed.
Text {
    textFormat: Text.PlainText
    color: enabled ? Theme.text : Theme.disabledText
    font.pixelSize: Theme.textSize
    verticalAlignment: Text.AlignVCenter
    elide: Text.ElideRight
}
