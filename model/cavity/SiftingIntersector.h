#pragma once

#include "model/occt/Topology.h"

#include <BOPAlgo_PaveFiller.hxx>
#include <BOPDS_DS.hxx>
#include <BOPDS_Iterator.hxx>
#include <BOPDS_Tools.hxx>

namespace scriber {

/// The first stage of a boolean. The kernel intersects everything whose boxes overlap, and is slowest where a curved
/// face is only just missed. This one leaves out what is known not to meet.
class SiftingIntersector : public BOPAlgo_PaveFiller {
public:
    /// Gets a face, and a vertex, an edge or another face.
    using MayMeet = std::function<bool(const TopoDS_Face&, const TopoDS_Shape&)>;

    explicit SiftingIntersector(MayMeet mayMeet) : mayMeet_(std::move(mayMeet)) {}

protected:
    void Init(const Message_ProgressRange& progress) override
    {
        BOPAlgo_PaveFiller::Init(progress);
        if (HasErrors())
            return;
        auto pairs = std::make_unique<Pairs>();
        pairs->SetDS(myDS);
        pairs->Prepare(myContext, false, myFuzzyValue);
        pairs->keepOnly(mayMeet_);
        delete std::exchange(myIterator, pairs.release());
    }

private:
    class Pairs : public BOPDS_Iterator {
    public:
        void keepOnly(const MayMeet& mayMeet)
        {
            for (const TopAbs_ShapeEnum type : {TopAbs_VERTEX, TopAbs_EDGE, TopAbs_FACE}) {
                BOPDS_VectorOfPair& pairs = myLists(BOPDS_Tools::TypeToInteger(type, TopAbs_FACE));
                const BOPDS_VectorOfPair all = pairs;
                pairs.Clear();
                for (const BOPDS_Pair& pair : all) {
                    int face = 0;
                    int other = 0;
                    pair.Indices(face, other);
                    if (myDS->Shape(face).ShapeType() != TopAbs_FACE)
                        std::swap(face, other);
                    if (mayMeet(TopoDS::Face(myDS->Shape(face)), myDS->Shape(other)))
                        pairs.Append(pair);
                }
            }
        }
    };

    MayMeet mayMeet_;
};

} // namespace scriber
