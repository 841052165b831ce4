VARYING vec2 across;
VARYING vec4 lineColor;
VARYING float beyondSection;

void MAIN()
{
#ifdef CUTS
    if (beyondSection > 0.0)
        discard;
#endif
    float coverage = clamp(across.y + 0.5 - abs(across.x), 0.0, 1.0);
    // A dark casing makes the line show on a part of its own colour.
    float core = isCased ? clamp(0.55 * across.y + 0.5 - abs(across.x), 0.0, 1.0) : 1.0;
    FRAGCOLOR = vec4(mix(edgeColor, lineColor.rgb, core), 1.0) * lineColor.a * coverage;
}
