// The part as it is before a form's feature. The document may have omitted that body.

#include "model/document/Omitting.h"
#include "model/document/Placement.h"
#include "model/workspace/FeatureSteps.h"
#include "ui/tools/FeatureForm.h"

namespace scriber {

std::size_t FeatureForm::stepBefore() const
{
    const std::vector<Feature>& steps = definition().features;
    const Feature* feature = stored();
    return (feature && feature != steps.data() ? feature - steps.data() : steps.size()) - 1;
}

BodyPtr FeatureForm::input() const
{
    const auto& [omitted, built] = draft_->input;
    return definition().features[stepBefore()].result == omitted ? built : nextKeptBody(definition(), stepBefore());
}

bool FeatureForm::lacksInput() const
{
    const BodyPtr& kept = definition().features[stepBefore()].result;
    return kept->isOmitted() && kept != draft_->input.first;
}

void FeatureForm::findInput()
{
    const Document& document = workspace_.committed();
    draft_->site.reset();
    draft_->faceFrame = worldOf(document, draft_->placement) * stored()->frame;
    const auto work = [document, history = definition(), step = stepBefore()](Kernel& kernel) {
        return bodyAfter(kernel, document, history, step);
    };
    const BodyPtr omitted = definition().features[stepBefore()].result;
    jobs_.submit<BodyPtr>(tr("Building"), work, [this, omitted, number = ++siteNumber_](const Result<BodyPtr>& built) {
        if (number != siteNumber_)
            return;
        if (built)
            draft_->input = {omitted, *built};
        if (built && isPicking())
            showInput();
        // Cutting a preview short cancels this too.
        if (built || (isCutShort_ && built.error() == cancelledMessage()))
            findSite();
        else
            draft_->error = built.error();
        emit changed();
    });
}

void FeatureForm::showInput()
{
    Document before = workspace_.committed();
    if (stored() && stepBefore() + 1 < definition().features.size()) {
        Definition shorter = definition();
        shorter.features.resize(stepBefore() + 1);
        shorter.features.back().result = input();
        before.define(shorter);
    }
    workspace_.preview(before);
}

} // namespace scriber
