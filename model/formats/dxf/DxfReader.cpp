#include "model/formats/dxf/DxfReader.h"

#include "model/formats/Codecs.h"
#include "model/formats/Sniffing.h"
#include "model/formats/dxf/DxfBlocks.h"
#include "model/formats/dxf/DxfFlattening.h"
#include "model/formats/dxf/DxfTidying.h"
#include "model/sketch/Sketch.h"

#include <QSet>

namespace scriber {
namespace {

/// Null if the file names none.
const Unit* unitOfDxf(int number)
{
    static constexpr std::array<Unit, 16> numbered{{{25.4, "inch"},
                                                    {304.8, "foot"},
                                                    {1'609'344, "mile"},
                                                    {1, "mm"},
                                                    {10, "cm"},
                                                    {1000, "m"},
                                                    {1e6, "km"},
                                                    {25.4e-6, "µinch"},
                                                    {0.0254, "mil"},
                                                    {914.4, "yard"},
                                                    {1e-7, "Å"},
                                                    {1e-6, "nm"},
                                                    {0.001, "µm"},
                                                    {100, "dm"},
                                                    {1e4, "dam"},
                                                    {1e5, "hm"}}};
    static constexpr Unit surveyFoot{1'200'000.0 / 3937, "US survey foot"};
    constexpr int surveyFootNumber = 21;
    if (number == surveyFootNumber)
        return &surveyFoot;
    return number >= 1 && number <= std::ssize(numbered) ? &numbered[number - 1] : nullptr;
}

QString wordsForOmissions(const std::map<DxfOmission, double>& omissions)
{
    const std::array words{Text::tr("text (%L1)"),
                           Text::tr("hatches and fills (%L1)"),
                           Text::tr("dimensions and leaders (%L1)"),
                           Text::tr("3D geometry, or curves not parallel to XY (%L1)"),
                           Text::tr("splines whose knots or weights do not fit their points (%L1)"),
                           Text::tr("inserts of blocks that are not in the file (%L1)"),
                           Text::tr("other entities (%L1)")};
    QStringList parts;
    for (const auto& [omission, count] : omissions)
        parts.append(words[std::size_t(omission)].arg(qint64(count)));
    return parts.empty() ? QString() : Text::tr("Left out: %1.").arg(parts.join(u"; "));
}

class DxfImporter {
public:
    DxfImporter(const QByteArray& bytes, const DxfOptions& options)
        : options_(options), drawing_(parseDxf(bytes, options.encoding)), unit_(unitOfDxf(drawing_.unit))
    {
        contents_.unit = unit_ ? QString(unit_->name) : noUnit;
        listLayers();
    }

    DxfContents survey() && { return std::move(contents_); }

    DxfContents read() &&
    {
        const std::vector<Choice> chosen = chosenLayers();
        checkAmount(chosen);
        warnOfUnit();
        TidyDrawing tidy = tidiedDrawing(entitiesOn(chosen));
        if (tidy.figure.entities.empty())
            throw nothingThere(Text::tr("The chosen layers have no curve that lies flat and has a size."));
        if (const Result<> counted = checkEntityCount(tidy.figure.entities.size()); !counted)
            throw tooMany(counted.error());
        if (!omissions_.empty())
            contents_.warnings.append(wordsForOmissions(omissions_));
        if (tidy.doubles > 0)
            contents_.warnings.append(Text::tr("Doubled entities were dropped (%L1).").arg(tidy.doubles));
        if (tidy.empties > 0)
            contents_.warnings.append(Text::tr("Entities of no size were dropped (%L1).").arg(tidy.empties));
        if (tidy.gaps > 0)
            contents_.warnings.append(Text::tr("Gaps between ends were closed (%L1). The widest was %L2 mm.")
                                          .arg(tidy.gaps)
                                          .arg(tidy.widestGap, 0, 'g', 2));
        contents_.figure = std::move(tidy.figure);
        return std::move(contents_);
    }

private:
    /// A layer within one space.
    struct Choice {
        DxfLayer offer;
        int space = 0;
        int layer = 0;
    };

    [[nodiscard]] DxfRefusal nothingThere(const QString& sentence) const
    {
        return {(sentence + u' ' + wordsForOmissions(omissions_)).trimmed()};
    }

    [[nodiscard]] DxfRefusal tooMany(const QString& sentence) const
    {
        return {choices_.size() > 1 ? sentence + Text::tr(" Choose fewer layers.") : sentence};
    }

    /// The drawing is the first space that shows curves. Later ones hold title blocks, so they are only offered.
    void listLayers()
    {
        int laterSpaces = -1;
        for (const int space : drawing_.spaces) {
            const DxfBlocks::Tally& tally = blocks_.tally(space);
            for (const auto& [omission, count] : tally.omissions)
                omissions_[omission] += count;
            laterSpaces += tally.layers.empty() ? 0 : 1;
            const auto first = std::ssize(choices_);
            const bool isDrawing =
                std::ranges::none_of(choices_, [](const Choice& each) { return each.offer.isShown; });
            for (const auto& [layer, amount] : tally.layers) {
                const auto& [name, isOff, isFrozen] = drawing_.layers[layer];
                const QString offered =
                    laterSpaces == 0 ? name : QStringLiteral("%1 (layout %2)").arg(name, QString::number(laterSpaces));
                choices_.push_back({{offered, amount.curves, isDrawing && !isOff && !isFrozen}, space, layer});
            }
            std::sort(choices_.begin() + first, choices_.end(), [](const Choice& a, const Choice& b) {
                return a.offer.name.compare(b.offer.name, Qt::CaseInsensitive) < 0;
            });
        }
        if (choices_.empty())
            throw nothingThere(Text::tr("It holds no lines or curves."));
        std::ranges::transform(choices_, std::back_inserter(contents_.layers), &Choice::offer);
    }

    std::vector<Choice> chosenLayers()
    {
        QSet<QString> named;
        for (const QString& name : options_.layers.value_or(QStringList()))
            named.insert(name.toCaseFolded());
        std::vector<Choice> chosen;
        QStringList all;
        QStringList passedOver;
        for (const Choice& choice : choices_) {
            all.append(u'"' + choice.offer.name + u'"');
            if (options_.layers ? named.remove(choice.offer.name.toCaseFolded()) : choice.offer.isShown)
                chosen.push_back(choice);
            else
                passedOver.append(all.back());
        }
        constexpr int mostNamed = 12;
        for (const QString& name : options_.layers.value_or(QStringList()))
            if (named.contains(name.toCaseFolded()))
                throw DxfRefusal{Text::tr("It has no curves on a layer called \"%1\". Its layers are %2.")
                                     .arg(name, listOfSome(all, mostNamed))};
        if (chosen.empty())
            throw DxfRefusal{(options_.layers ? Text::tr("No layer is chosen. Its layers are %1.")
                                              : Text::tr("All of its layers are off or frozen. Choose among %1."))
                                 .arg(listOfSome(all, mostNamed))};
        if (!options_.layers && !passedOver.empty())
            contents_.warnings.append(Text::tr("Layers that are off, frozen or of another layout were left out: %1.")
                                          .arg(listOfSome(passedOver, mostNamed)));
        return chosen;
    }

    /// Before anything is placed. It leaves room for doubles and empties, which do not count.
    void checkAmount(const std::vector<Choice>& chosen)
    {
        constexpr int mostCurves = 4 * mostSketchEntities;
        constexpr int mostPoints = 2'000'000;
        DxfBlocks::Amount sum;
        for (const Choice& choice : chosen) {
            sum.curves += choice.offer.count;
            sum.points += blocks_.tally(choice.space).layers.at(choice.layer).points;
        }
        if (sum.curves >= mostDxfTally)
            throw DxfRefusal{Text::tr("Its blocks multiply to over %L1 entities, and a sketch can have at most %L2.")
                                 .arg(qint64(mostDxfTally))
                                 .arg(mostSketchEntities)};
        if (sum.curves > mostCurves)
            throw tooMany(checkEntityCount(std::size_t(sum.curves)).error());
        if (sum.points > mostPoints)
            throw tooMany(Text::tr("Its splines have more than the limit of %L1 points.").arg(mostPoints));
    }

    void warnOfUnit()
    {
        if (!unit_ && options_.unit.isEmpty())
            contents_.warnings.prepend(Text::tr("It names no unit, so it was read as millimetres (mm)."));
        else if (unit_ && !options_.unit.isEmpty() && options_.unit != contents_.unit)
            contents_.warnings.prepend(
                Text::tr("It names the unit %1, but was read as %2.").arg(contents_.unit, options_.unit));
    }

    std::vector<figure::Entity> entitiesOn(const std::vector<Choice>& chosen)
    {
        std::map<int, std::vector<bool>> layersBySpace;
        for (const Choice& choice : chosen)
            layersBySpace.try_emplace(choice.space, drawing_.layers.size()).first->second[choice.layer] = true;
        const double scale = unit_ && options_.unit.isEmpty() ? unit_->size : millimetresPer(options_.unit);
        std::vector<figure::Entity> entities;
        double lowest = qInf();
        double highest = -qInf();
        const auto add = [&](const DxfCurve& curve, const Transform& placement) {
            if (std::optional<FlatDxfCurve> flat = flattenedDxfCurve(curve, placement)) {
                entities.push_back(std::move(flat->entity));
                lowest = std::min(lowest, flat->height);
                highest = std::max(highest, flat->height);
            } else {
                ++omissions_[DxfOmission::Spatial];
            }
        };
        for (const auto& [space, layers] : layersBySpace)
            blocks_.place(space, layers, Transform(Eigen::Scaling(scale)), add);
        if (highest - lowest > widestDxfGap)
            contents_.warnings.append(
                Text::tr("Its curves lie at heights up to %L1 mm apart, and were put in one plane.")
                    .arg(highest - lowest));
        return entities;
    }

    const DxfOptions& options_;
    DxfDrawing drawing_;
    const Unit* unit_;
    DxfBlocks blocks_{drawing_};
    std::vector<Choice> choices_;
    std::map<DxfOmission, double> omissions_;
    DxfContents contents_;
};

} // namespace

Result<DxfContents> readDxf(const QByteArray& bytes, const DxfOptions& options, bool isSurvey)
{
    if (!startsLikeDxf(bytes))
        return failure(whatElseItIs(bytes).value_or(Text::tr("It is not a DXF file.")));
    try {
        DxfImporter importer(bytes, options);
        return isSurvey ? std::move(importer).survey() : std::move(importer).read();
    } catch (const DxfRefusal& refusal) {
        return failure(refusal.sentence);
    }
}

} // namespace scriber
