VARYING float height;

void MAIN()
{
    vec2 corner = VERTEX.xy / 50.0; // Qt's rectangle is 100 wide.
    height = 0.5 + 0.5 * corner.y * sign(PROJECTION_MATRIX[1][1]);
    POSITION = vec4(corner, 0.999999, 1.0);
}
