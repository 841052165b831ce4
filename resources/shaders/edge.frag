VARYING vec2 across;
VARYING vec4 lineColor;

void MAIN()
{
    float coverage = clamp(across.y + 0.5 - abs(across.x), 0.0, 1.0);
    FRAGCOLOR = vec4(lineColor.rgb, 1.0) * lineColor.a * coverage;
}
