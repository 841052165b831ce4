#pragma once

#include "model/formats/Assembly.h"
#include "model/formats/step/StepForecast.h"
#include "model/formats/step/StepStyles.h"
#include "model/formats/step/StepTriangles.h"

namespace scriber {

/// What a survey finds in a STEP file. Its orders have no excerpts yet.
struct StepAssembly {
    AssemblyData structure;
    std::map<std::uint32_t, QString> externalFiles; ///< By product, for those whose geometry is in another file.
    std::map<std::uint32_t, MeshTree> meshes;       ///< By product, for those that are stored only as triangles.
    std::map<StepId, std::vector<std::uint32_t>> productsOfItem;

    /// Returns its number.
    std::uint32_t add(Product product)
    {
        structure.products.push_back(std::move(product));
        return structure.products.size() - 1;
    }
};

/// A body, a sheet or a set of curves in a product.
struct StepPiece {
    StepValue item;
    StepId representation = 0;
    Yield yield = Yield::Nothing;
    Transform placement = Transform::Identity();
    double millimetresPerUnit = 1;
    StepLook look;                        ///< What it inherits.
    std::map<StepId, StepLook> overrides; ///< For this use alone, by body or face.
};

/// Makes parts of a product's pieces.
class StepParts {
public:
    StepParts(const StepForecast& forecast, const StepStyles& styles, StepAssembly& assembly)
        : forecast_(forecast), styles_(styles), assembly_(assembly)
    {
    }

    /// Usually gives one part. Hidden pieces make a separate one, and so do triangles that are no copy of the exact
    /// faces. Curves are dropped beside triangles, or if `needsFaces`.
    std::vector<Occurrence> partsOf(const QString& name, const std::vector<StepPiece>& pieces, bool needsFaces);

private:
    struct Styled {
        const StepPiece* piece = nullptr;
        StepLook look;
        std::vector<std::pair<StepValue, StepLook>> faces;
        std::optional<Color> colorOfUse;

        [[nodiscard]] bool isMesh() const { return piece->yield == Yield::Nothing; }
        [[nodiscard]] bool hasFaces() const { return piece->yield != Yield::Curves; }
    };

    [[nodiscard]] Styled styled(const StepPiece& piece, bool paintsUse) const;
    void dropCopiesOfExactFaces(std::vector<Styled>& pieces);
    Occurrence partOf(const QString& name, const std::vector<Styled>& pieces);
    std::uint32_t exactProductOf(const QString& name, const std::vector<Styled>& pieces);
    std::uint32_t meshProductOf(const QString& name, const std::vector<Styled>& pieces);
    std::vector<MeshPatch> patchesOf(const Styled& mesh);

    const StepForecast& forecast_;
    const StepStyles& styles_;
    StepAssembly& assembly_;
    StepTriangles triangles_;
    std::map<PartOrder::Key, std::uint32_t> bodies_; ///< Products may share one.
    QSet<StepId> wantedExtents_;
};

} // namespace scriber
