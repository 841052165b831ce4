# What Scriber's own process uses. It links OpenCASCADE only because a feature's description and its building share a file.
add_library(scriber_model STATIC
    Arranging.cpp
    Assembly.cpp
    Body.cpp
    Document.cpp
    Edits.cpp
    Facts.cpp
    Measurer.cpp
    Opening.cpp
    OuterFaces.cpp
    Pattern.cpp
    Placement.cpp
    PlainMesh.cpp
    Recovery.cpp
    Reshaping.cpp
    Scene.cpp
    Selection.cpp
    Summary.cpp
    Workspace.cpp
    features/Box.cpp
    features/Cone.cpp
    features/Cylinder.cpp
    features/Primitive.cpp
    features/Solid.cpp
    features/Sphere.cpp
    features/Torus.cpp
    io/NativeFile.cpp
    io/NativeReader.cpp
    io/NativeWriter.cpp
    io/Zip.cpp
    kernel/JobQueue.cpp
    kernel/Kernel.cpp
    kernel/Protocol.cpp
)
set_target_properties(scriber_model PROPERTIES AUTOMOC ON)
target_link_libraries(scriber_model
    PUBLIC scriber_picking Qt6::Core tl::expected
    PRIVATE Qt6::Concurrent cereal::cereal Occt::Primitives ${ZIP_LIBRARY})
target_precompile_headers(scriber_model PRIVATE ${model_headers})

# What only the worker process runs.
add_library(scriber_worker STATIC
    io/Encoding.cpp
    io/StepDamage.cpp
    io/StepModel.cpp
    io/StepReader.cpp
    io/StepText.cpp
    io/XcafTree.cpp
    kernel/Measurement.cpp
    kernel/Occt.cpp
    kernel/Scaling.cpp
    kernel/ShapeAssembly.cpp
    kernel/Tessellation.cpp
    sample/DriveParts.cpp
    sample/GearDrive.cpp
    sample/Shaping.cpp
)
target_link_libraries(scriber_worker
    PUBLIC scriber_model Occt::Primitives Occt::Modelling Occt::Exchange
    PRIVATE Iconv::Iconv ${UCHARDET_LIBRARY})
target_precompile_headers(scriber_worker PRIVATE ${model_headers} <BRep_Tool.hxx> <TopoDS.hxx>)

add_executable(scriber-kernel kernel/WorkerMain.cpp)
target_link_libraries(scriber-kernel PRIVATE scriber_worker)
