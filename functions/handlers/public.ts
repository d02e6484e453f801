import { createHandler, type Handler } from '../http/handler.ts';
import { lambdaDependencies } from './lambda.ts';
import { publicEndpoints } from './public-routes.ts';

export const handler: Handler = createHandler(publicEndpoints, lambdaDependencies());
