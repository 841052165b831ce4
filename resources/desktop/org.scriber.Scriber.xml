<?xml version="1.0" encoding="UTF-8"?>
<!-- Scriber's own type, and those that it opens and that older systems do not know. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-scriber">
    <comment>Scriber document</comment>
    <sub-class-of type="application/zip"/>
    <icon name="org.scriber.Scriber"/>
    <glob pattern="*.scriber"/>
  </mime-type>
  <mime-type type="model/step">
    <comment>STEP model</comment>
    <sub-class-of type="text/plain"/>
    <magic><match type="string" offset="0" value="ISO-10303-21;"/></magic>
    <glob pattern="*.step"/>
    <glob pattern="*.stp"/>
    <glob pattern="*.p21"/>
  </mime-type>
  <mime-type type="model/step+zip">
    <comment>Compressed STEP model</comment>
    <glob pattern="*.stpz"/>
  </mime-type>
  <mime-type type="application/x-opencascade-brep">
    <comment>OpenCASCADE shape</comment>
    <glob pattern="*.brep"/>
    <glob pattern="*.brp"/>
  </mime-type>
</mime-info>
