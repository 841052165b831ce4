#pragma once

#include <array>

namespace scriber {

/// The hole for an ISO metric screw, in millimetres.
struct ScrewSize {
    const char* name;
    std::array<double, 3> clearance; ///< Close, normal and loose, by ISO 273.
    double counterbore;              ///< With its depth, for an ISO 4762 cap screw.
    double counterboreDepth;
    double countersink; ///< At 90°, for an ISO 10642 screw.
};

inline constexpr std::array<ScrewSize, 10> screwSizes{{{"M2", {2.2, 2.4, 2.6}, 4.4, 2.4, 4.7},
                                                       {"M2.5", {2.7, 2.9, 3.1}, 5.5, 2.9, 5.88},
                                                       {"M3", {3.2, 3.4, 3.6}, 6.5, 3.4, 6.72},
                                                       {"M4", {4.3, 4.5, 4.8}, 8, 4.4, 8.96},
                                                       {"M5", {5.3, 5.5, 5.8}, 10, 5.4, 11.2},
                                                       {"M6", {6.4, 6.6, 7}, 11, 6.4, 13.44},
                                                       {"M8", {8.4, 9, 10}, 15, 8.6, 17.92},
                                                       {"M10", {10.5, 11, 12}, 18, 10.6, 22.4},
                                                       {"M12", {13, 13.5, 14.5}, 20, 12.6, 26.88},
                                                       {"M16", {17, 17.5, 18.5}, 26, 16.6, 33.6}}};

} // namespace scriber
