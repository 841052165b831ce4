// From the disc's centre, in radii.
VARYING vec2 place;

void MAIN()
{
    place = VERTEX.xy / 50.0; // Qt's rectangle is 100 wide.
    POSITION = PROJECTION_MATRIX * (VIEW_MATRIX * vec4(disc.xyz + vec3(place * disc.w, 0.0), 1.0));
    // Behind everything, so that it never crosses a part and needs no room in the depth range.
    POSITION.z = POSITION.w * 0.99999;
}
