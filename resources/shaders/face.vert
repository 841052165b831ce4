VARYING vec3 viewNormal;
VARYING vec3 faceColor;
// Whether the part is selected, this face's texel among the face states (or -1), whether it is hovered, and
// the part's tag.
VARYING vec4 faceLook;

void MAIN()
{
    mat4 toView = VIEW_MATRIX * PART_MATRIX(UV0.x);
    vec4 look = partLook(UV0.x);
    float face = UV0.y;
    int own = int(UV1.x);

    viewNormal = mat3(toView) * NORMAL;
    faceColor = own < 0 ? partColor(UV0.x).rgb : vec3(own >> 16, (own >> 8) & 255, own & 255) / 255.0;
    // Black would take no light, and its faces could not be told apart.
    faceColor += max(0.26 - max(faceColor.r, max(faceColor.g, faceColor.b)), 0.0) * 0.85;
    faceLook = vec4(look.x, look.y < 0.0 ? -1.0 : look.y + face, look.z < 0.0 || abs(look.z - face) < 0.5, look.w);
    POSITION = PROJECTION_MATRIX * (toView * vec4(VERTEX, 1.0));
}
