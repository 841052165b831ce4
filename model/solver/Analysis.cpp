#include "model/solver/Analysis.h"

#include "model/solver/Blame.h"
#include "model/solver/Dependence.h"

namespace scriber::solver {

Analysis analyse(const System& system)
{
    const std::vector<const Equation*> equations = system.equations();
    const Dependence dependence(system, equations);
    return {dependence.freedoms(), dependence.freeUnknowns(), needlessGroups(system, dependence.dependencies())};
}

} // namespace scriber::solver
