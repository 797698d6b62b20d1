import * as v from 'valibot';

export const cameraRequests = [v.object({ type: v.literal('releaseCamera') })] as const;

export const cameraReplies = [v.object({ type: v.literal('cameraRevoked') })] as const;
