import QtQuick
import Scriber
import Scriber.Ui

// All that one tool, or the ruler, draws over the view.
Item {
    id: marksLayer

    required property Shell shell
    required property MarkSource source

    MarkedBox {
        objectName: "markedBox"
        area: painted.box
        dashed: painted.boxIsDashed
    }
    MarksItem {
        id: painted

        shell: marksLayer.shell
        source: marksLayer.source
        inks: Theme.inks
        textColor: Theme.text
        labelColor: Theme.raised
    }
    Readout {
        corner: painted.readoutAt
        text: painted.readout
    }
}
