/** True in a panel of desktop VS Code, and at an address that is not secure. */
export function isCameraForbidden(): boolean {
  const { featurePolicy } = document as {
    featurePolicy?: { allowsFeature(name: string): boolean };
  };
  return !('mediaDevices' in navigator) || featurePolicy?.allowsFeature('camera') === false;
}
