#include "model/io/Codecs.h"

#include "model/kernel/ByteStreams.h"
#include "model/kernel/NamedShape.h"
#include "model/kernel/Versions.h"

#include <APIHeaderSection_MakeHeader.hxx>
#include <Interface_Static.hxx>
#include <STEPCAFControl_Controller.hxx>
#include <STEPCAFControl_Writer.hxx>
#include <StepData_Protocol.hxx>
#include <StepData_StepModel.hxx>
#include <StepData_StepWriter.hxx>
#include <TDataStd_Name.hxx>
#include <TDocStd_Document.hxx>

#include <XCAFDoc_ColorTool.hxx>
#include <XCAFDoc_DocumentTool.hxx>
#include <XCAFDoc_ShapeTool.hxx>

#include <ostream>

namespace scriber {
namespace {

/// As ISO 10303-21 spells text.
QByteArray escapedForStep(const QString& text)
{
    QByteArray escaped;
    for (const char32_t code : text.toUcs4()) {
        if (code == '\'' || code == '\\')
            escaped.append(2, char(code));
        else if (code >= ' ' && code <= '~')
            escaped.append(char(code));
        else
            escaped += (code > 0xffff ? "\\X4\\" : "\\X2\\") +
                       QByteArray::number(uint(code), 16).toUpper().rightJustified(code > 0xffff ? 8 : 4, '0') +
                       "\\X0\\";
    }
    return escaped;
}

/// The kernel neither escapes text nor keeps it from being broken across lines, so it is given short marks in place of
/// names, and those are replaced afterwards.
class NameMarks {
public:
    QByteArray markFor(const QString& name)
    {
        names_.append(name);
        return '@' + QByteArray::number(names_.size() - 1) + '@';
    }

    [[nodiscard]] QByteArray withNames(const QByteArray& text) const
    {
        QByteArray named;
        named.reserve(text.size());
        bool isMark = false;
        for (const QByteArray& piece : text.split('@'))
            named += std::exchange(isMark, !isMark) ? escapedForStep(names_.value(piece.toInt())) : piece;
        return named;
    }

private:
    QStringList names_;
};

class XcafBuilder {
public:
    XcafBuilder(const AssemblyData& assembly, NameMarks& marks) : assembly_(assembly), marks_(marks)
    {
        XCAFDoc_DocumentTool::SetLengthUnit(document_, 0.001);
        XCAFDoc_ShapeTool::SetAutoNaming(false);
        shapes_ = XCAFDoc_DocumentTool::ShapeTool(document_->Main());
        colors_ = XCAFDoc_DocumentTool::ColorTool(document_->Main());
    }

    /// A root has no placement in STEP, so its own goes into what it holds.
    Handle(TDocStd_Document) build()
    {
        for (const Occurrence& root : assembly_.roots)
            addProduct(assembly_.products[root.product], root.placement);
        shapes_->UpdateAssemblies();
        return document_;
    }

private:
    TDF_Label addProduct(const Product& product, const Transform& placement)
    {
        const TDF_Label label =
            product.body ? addBody(assembly_.bodies[*product.body].shape, placement) : shapes_->NewShape();
        setName(label, product.name);
        for (const Occurrence& child : product.children) {
            const Product& used = assembly_.products[child.product];
            const Transform placed = placement * child.placement;
            TDF_Label& shared = labels_[child.product];
            if (isRigid(placed) && shared.IsNull())
                shared = addProduct(used, Transform::Identity());
            const TDF_Label use = isRigid(placed)
                                      ? shapes_->AddComponent(label, shared, toTrsf(placed))
                                      : shapes_->AddComponent(label, addProduct(used, placed), TopLoc_Location());
            setName(use, used.name);
            setColor(use, child.color);
        }
        return label;
    }

    TDF_Label addBody(const BodyShape& body, const Transform& placement)
    {
        NamedShape named = NamedShape::read(body.brep, body.faces);
        if (placement.matrix() != Transform::Identity().matrix())
            named = named.placed(placement);
        // With a location of its own, XCAF would make the part a use of a nameless product.
        const TDF_Label label = shapes_->NewShape();
        shapes_->SetShape(label, named.shape.Location().IsIdentity() ? named.shape : compoundOf({named.shape}));
        setColor(label, body.color);
        for (const TopoDS_Face& face : facesOf(named.shape))
            if (const auto& color = named.labels[face].color)
                setColor(shapes_->AddSubShape(label, face), color);
        return label;
    }

    void setName(const TDF_Label& label, const QString& name)
    {
        TDataStd_Name::Set(label, marks_.markFor(name).constData());
    }

    void setColor(const TDF_Label& label, const std::optional<Color>& color) const
    {
        const Vec3 srgb = unitOf(color.value_or(Color()));
        if (color && !label.IsNull())
            colors_->SetColor(label, Quantity_Color(srgb.x(), srgb.y(), srgb.z(), Quantity_TOC_sRGB),
                              XCAFDoc_ColorSurf);
    }

    const AssemblyData& assembly_;
    NameMarks& marks_;
    Handle(TDocStd_Document) document_ = new TDocStd_Document("BinXCAF");
    Handle(XCAFDoc_ShapeTool) shapes_;
    Handle(XCAFDoc_ColorTool) colors_;
    std::unordered_map<std::uint32_t, TDF_Label> labels_;
};

} // namespace

Result<ExportedFile> writeStep(const ExportRequest& request)
{
    STEPCAFControl_Controller::Init();
    Interface_Static::SetCVal("write.step.unit", qPrintable(request.assembly.unit.toUpper()));
    Interface_Static::SetCVal("write.step.schema", request.schema == u"AP242" ? "AP242DIS" : "AP214IS");

    // Curves on surfaces would double the file, and every reader works them out anew.
    Interface_Static::SetIVal("write.surfacecurve.mode", 0);

    NameMarks marks;
    STEPCAFControl_Writer writer;
    conformSurfacesIn(writer);
    if (!writer.Transfer(XcafBuilder(request.assembly, marks).build()))
        return failure(Text::tr("The geometry kernel could not turn the parts into STEP."));
    const Handle(StepData_StepModel) model = writer.ChangeWriter().Model();
    APIHeaderSection_MakeHeader header(model);
    header.SetName(new TCollection_HAsciiString(marks.markFor(request.fileName).constData()));
    header.SetOriginatingSystem(new TCollection_HAsciiString("Scriber"));

    QByteArray text;
    ByteSink sink(text);
    std::ostream stream(&sink);
    StepData_StepWriter printer(model);
    printer.SendModel(Handle(StepData_Protocol)::DownCast(model->Protocol()));
    printer.Print(stream);
    return ExportedFile{marks.withNames(text)};
}

} // namespace scriber
