VARYING float height;

void MAIN()
{
    FRAGCOLOR = vec4(mix(bottomColor, topColor, height), 0.0);
}
